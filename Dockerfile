FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/dni \
    && /opt/dni/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim-bookworm
RUN groupadd --gid 10001 dni \
    && useradd --uid 10001 --gid dni --no-create-home dni \
    && install -d -o dni -g dni -m 700 /data
COPY --from=build /opt/dni /opt/dni
ENV PATH=/opt/dni/bin:$PATH \
    DNI_DATABASE=/data/dni.db
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["dni"]
CMD ["run"]
