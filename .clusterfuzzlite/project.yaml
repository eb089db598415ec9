language: c++
# It must match the tag of the image in the Dockerfile.
base_os_version: ubuntu-24-04
