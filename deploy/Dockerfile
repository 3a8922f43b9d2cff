# Mosquitto, camber-relay and camber-server, and nothing of the games. The context is the project's root:
#   docker build -f deploy/Dockerfile -t camber-relay .
FROM debian:12.11-slim AS build
WORKDIR /source
COPY scripts/packages/relay.txt scripts/packages/
RUN apt-get update \
    && sed 's/#.*//' scripts/packages/relay.txt | xargs apt-get install -y --no-install-recommends
COPY CMakeLists.txt CMakePresets.json ./
COPY cmake cmake
COPY skateboard/tilt/name.c skateboard/tilt/name.h skateboard/tilt/
COPY host host
COPY skateboard/link skateboard/link
COPY skateboard/relay skateboard/relay
RUN cmake --preset relay && cmake --build build/relay

FROM debian:12.11-slim
# Docker gives an empty volume the owner of this /state.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libcjson1 libmosquitto1 libuv1 openssl \
        mosquitto mosquitto-clients \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1883 camber \
    && install -d -o camber -g camber -m 700 /state
COPY --from=build /source/build/relay/bin/camber-relay /usr/local/bin/
COPY --chmod=755 deploy/camber-server deploy/parts.sh deploy/party.sh deploy/secrets.sh /opt/camber/
COPY --chmod=755 deploy/mosquitto.conf deploy/acl /opt/camber/
ENV CAMBER_SERVER_DIR=/state
USER 1883:1883
EXPOSE 7878 8883
ENTRYPOINT ["camber-relay"]
