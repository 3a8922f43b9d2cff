#include "phone/site.h"

#include <microhttpd.h>
#include <string.h>

#include "link/loop.h"
#include "phone/page.h"
#include "relay/log.h"

/* Browsers give 60 motion events a second, and a few give 200. */
static const Rate phone_requests = {.period_ms = 4, .burst = 50};

#define NO_CODE "This code is used up or withdrawn. Scan the one on the screen."

static HttpsReply refuse(unsigned status, const char *type, const char *text)
{
    return (HttpsReply){status, type, text, strlen(text), NULL};
}

static HttpsReply refuse_code(bool as_page)
{
    static const char page[] =
        "<!doctype html><meta name=viewport "
        "content=width=device-width><title>Camber</title><h1>" NO_CODE "</h1>";
    return refuse(MHD_HTTP_FORBIDDEN, as_page ? "text/html" : NULL, as_page ? page : NO_CODE);
}

static HttpsReply get_file(const char *name, const Phone *phone)
{
    PageFile file = page_file(name);
    return (HttpsReply){file.type ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, file.type, file.bytes,
                        file.size, phone};
}

static HttpsReply join(Site *site, const Phone *phone)
{
    if (!phone) {
        phone = phones_admit(&site->phones, clock_ms());
        if (!phone)
            return refuse(MHD_HTTP_SERVICE_UNAVAILABLE, NULL,
                          "Every place is taken. Try again when someone has left.");
        log_line(NULL, "%s has joined", phone->name.text);
    }
    int length = snprintf(site->reply, sizeof site->reply, "{\"name\":\"%s\",\"code\":\"%s\"}",
                          phone->name.text, phone->code.digits);
    return (HttpsReply){MHD_HTTP_OK, "application/json", site->reply, (size_t)length, phone};
}

/* The relay checks the message, as it does any board's. */
static HttpsReply publish(Site *site, const Phone *phone, const HttpsRequest *request)
{
    bool is_sent = broker_publish_tilt(site->broker, &phone->name, request->body, request->length);
    return (HttpsReply){is_sent ? MHD_HTTP_NO_CONTENT : MHD_HTTP_SERVICE_UNAVAILABLE,
                        .owner = phone};
}

HttpsReply site_answer(void *user, const HttpsRequest *request)
{
    Site *site = user;
    bool is_get = strcmp(request->method, "GET") == 0;
    const char *code = request->path + 1;
    bool has_code = request->path[0] == '/' && strcspn(code, "/") == PHONE_CODE_DIGITS &&
                    code[PHONE_CODE_DIGITS] == '/';
    Phone *phone = has_code ? phones_find(&site->phones, code) : NULL;
    if (!phone && !(has_code && phones_is_invitation(&site->phones, code)))
        return refuse_code(is_get);
    if (phone) {
        phone->heard_ms = clock_ms();
        RateLimit *limit = &site->requests[phone - site->phones.places];
        if (!rate_limit_allows(limit, phone_requests, phone->heard_ms))
            return (HttpsReply){.status = MHD_HTTP_TOO_MANY_REQUESTS};
    }

    const char *name = code + PHONE_CODE_DIGITS + 1;
    bool is_post = strcmp(request->method, "POST") == 0;
    if (is_get)
        return get_file(name, phone);
    if (is_post && strcmp(name, "join") == 0)
        return join(site, phone);
    if (is_post && phone && strcmp(name, "tilt") == 0)
        return publish(site, phone, request);
    return (HttpsReply){.status = MHD_HTTP_NOT_FOUND};
}
