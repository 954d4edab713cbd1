# MUSIC=/volume1/music DATA=/volume1/earshot NAME=nas.local docker compose up -d
services:
  earshot:
    build:
      context: ../dist/packages
      dockerfile: ../../packaging/Dockerfile
    # The user who owns the data folder, and can read the music.
    user: "${PUID:-1000}:${PGID:-1000}"
    volumes:
      - "${MUSIC:?Set MUSIC to the folder of your music}:/music:ro"
      - "${DATA:?Set DATA to an empty folder that the user owns}:/data"
    ports:
      - "8765:8765"
    environment:
      # A container does not know by which name or address phones reach it.
      EARSHOT_TLS: auto
      EARSHOT_TLS_NAME: "${NAME:?Set NAME to the host name or address of this machine}"
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
