#!/bin/sh
# Measures on an NVIDIA GPU: sh run.sh [ROUNDS] > results.txt
# To make a table of that: cargo xtask bench --gpu-results results.txt
set -eu
cd "$(dirname "$0")"
./gpu "$@"
./first_call 15 cuCtxGetCurrent
echo "# $(nproc) cores of $(sed -n 's/^model name.*: //p' /proc/cpuinfo | head -n 1)"
