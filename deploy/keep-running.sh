#!/bin/sh
# This script runs a command, and runs it again after each failure, waiting twice as long each time.
# Discord resets a bot's token after 1,000 connections in a day. Docker's own back-off starts
# afresh once a container has lived for ten seconds, and systemd has none before version 254.
first=15 longest=1800 healthy=3600
wait_seconds=$first child=

trap 'kill "$child" 2>/dev/null; wait; exit 0' TERM INT

while true; do
    began=$(date +%s)
    "$@" &
    child=$!
    wait "$child" && exit 0
    [ $(($(date +%s) - began)) -ge $healthy ] && wait_seconds=$first
    echo "Morph failed; starting it again in $wait_seconds s" >&2
    sleep "$wait_seconds" &
    child=$!
    wait "$child"
    wait_seconds=$((wait_seconds * 2 > longest ? longest : wait_seconds * 2))
done
