FROM python:3.13-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        fonts-dejavu-core fonts-noto-cjk libharfbuzz-subset0 libpangoft2-1.0-0 \
    && rm -rf /var/lib/apt/lists/*

COPY scripts/requirements.txt /tmp/requirements.txt
RUN pip install --no-cache-dir --require-hashes -r /tmp/requirements.txt
COPY . /tmp/source
RUN pip install --no-cache-dir --no-deps /tmp/source \
    && useradd --create-home handfoot \
    && install -d -o handfoot /data

USER handfoot
ENV HANDFOOT_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["handfoot", "serve", "--host", "0.0.0.0"]
