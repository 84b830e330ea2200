#!/bin/sh
# Stands in for the programs that xtask starts, on a machine where nothing is installed.
case "${0##*/} $*" in
id*) echo 0 ;;
apt-get*"$ABSENT_PACKAGE"*) exit 100 ;;
apt-get*--simulate*) ;;
apt-get*) echo "ran apt-get $*" ;;
cargo*)
    echo "ran cargo $* with [$CUDA_VISIBLE_DEVICES] [$CARGO_TARGET_DIR] [$CUDA_HOME]" >&2
    # What it builds is `true`, which as `info` lists no device.
    echo '{"reason":"compiler-artifact","package_id":"","manifest_path":"","features":[],'\
'"target":{"name":"info","kind":[],"src_path":""},"filenames":[],"executable":"/bin/true",'\
'"profile":{"opt_level":"0","debug_assertions":true,"overflow_checks":true,"test":false},"fresh":true}'
    ;;
*) exit 1 ;;
esac
