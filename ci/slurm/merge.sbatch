#!/usr/bin/env bash
# merge.sbatch FOLDER merges the shards under FOLDER. Its exit code is that of the whole run.
#SBATCH --job-name=fftfuzz-merge
set -euo pipefail

exec "${FFTFUZZ:-fftfuzz}" report "$1"/shard-*/reports/* --out "$1"
