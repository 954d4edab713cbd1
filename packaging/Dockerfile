# Run scripts/package first. The context is its dist/packages folder.
ARG BASE=debian:12-slim
FROM ${BASE}

COPY earshot_*.deb /tmp/
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/earshot_*.deb \
        espeak-ng fonts-wqy-microhei poppler-utils python3-venv zbar-tools \
    && rm -rf /var/lib/apt/lists/* /tmp/earshot_*.deb \
    && install -d -o earshot -g earshot /data /music

ENV EARSHOT_MUSIC=/music EARSHOT_DATA=/data HOME=/data
USER earshot
VOLUME /data
EXPOSE 8765
ENTRYPOINT ["earshot"]
CMD ["serve"]
