#include "tasks.h"

#include "esp_heap_caps.h"
#include "esp_log.h"
#include "esp_timer.h"

void *camber_allocate(size_t size, const char *what)
{
    void *memory = heap_caps_calloc(1, size ? size : 1, MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL);
    if (!memory)
        ESP_LOGE("camber", "no room for %s, of %zu bytes", what, size);
    ESP_ERROR_CHECK(memory ? ESP_OK : ESP_ERR_NO_MEM);
    return memory;
}

TaskHandle_t camber_start_task(TaskFunction_t run, const char *name, uint32_t stack_bytes,
                               UBaseType_t priority, int core)
{
    TaskHandle_t task = NULL;
    xTaskCreatePinnedToCore(run, name, stack_bytes, NULL, priority, &task, core);
    ESP_ERROR_CHECK(task ? ESP_OK : ESP_ERR_NO_MEM);
    return task;
}

/* One tick more for the rounding, and one because the first may be nearly over. */
void camber_sleep_us(uint32_t microseconds)
{
    vTaskDelay(pdMS_TO_TICKS(microseconds / 1000) + 2);
}

static void wake(void *task)
{
    xTaskNotifyGive(task);
}

void camber_wake_every(TaskHandle_t task, uint32_t period_us)
{
    esp_timer_handle_t timer;
    ESP_ERROR_CHECK(
        esp_timer_create(&(esp_timer_create_args_t){.callback = wake, .arg = task}, &timer));
    ESP_ERROR_CHECK(esp_timer_start_periodic(timer, period_us));
}
