FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends libabsl-dev libhwy-dev libutf8proc-dev \
  libgumbo-dev libpcre2-dev g++ zip
COPY . $SRC/crosscheck
WORKDIR $SRC/crosscheck
COPY .clusterfuzzlite/build.sh $SRC/
