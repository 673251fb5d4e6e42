FROM python:3.13-slim AS build
RUN python -m venv /opt/pig
WORKDIR /source
# The dependencies come first, so that a change to the code reuses their layer.
COPY requirements/postgresql.txt requirements/
RUN /opt/pig/bin/pip install --no-cache-dir -r requirements/postgresql.txt
COPY . .
RUN /opt/pig/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 pig && install -d -o pig -g pig -m 700 /data
COPY --from=build /opt/pig /opt/pig
ENV PATH=/opt/pig/bin:$PATH PIG_DATA_DIR=/data
USER 10001
EXPOSE 8000
ENTRYPOINT ["piggame"]
CMD ["serve", "--host", "0.0.0.0"]
