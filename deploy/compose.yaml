# The broker and the relay, as `camber-server start` runs them. See docs/relay.md.
name: camber

# Docker fills an empty volume, owner and all, from each container that it creates, before any of
# them runs, and it makes a working_dir as root. So all have one image, and none has a working_dir.
x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  entrypoint: [/opt/camber/camber-server]
  environment:
    CAMBER_HOST: ${CAMBER_HOST:-ADDRESS-OF-THIS-MACHINE}
    CAMBER_BROKER_HOST: broker
    XDG_CONFIG_HOME: /state # Where mosquitto_sub finds the secret
  volumes: ["state:/state"]
  tmpfs: [/tmp]
  user: "1883:1883"
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-health: &health
  interval: 30s
  timeout: 5s
  retries: 3
  start_period: 10s

services:
  # Makes the secrets on first use, and runs the other commands.
  setup:
    <<: *server
    command: [prepare]
    network_mode: none
    restart: "no"

  broker:
    <<: *server
    command: [start, broker]
    ports: ["8883:8883"]
    depends_on:
      setup:
        condition: service_completed_successfully
    healthcheck:
      <<: *health
      test: [CMD, mosquitto_sub, -h, 127.0.0.1, -p, "8883", -t, camber/+/tilt, -E]
    restart: unless-stopped

  relay:
    <<: *server
    command: [start, relay]
    ports: ["7878:7878"]
    depends_on: [broker]
    healthcheck:
      <<: *health
      test: [CMD, camber-relay, --health, "--listen=127.0.0.1:7878", --secret-file=/state/games.secret]
    restart: unless-stopped

volumes:
  state:
