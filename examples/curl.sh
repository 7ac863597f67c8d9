#!/bin/sh
# Streams questions for a task, answers the first, and prints the brief. Needs curl and jq.
set -eu
url=${ASKFIRST_URL:-http://localhost:3000}
call() { curl -fsSN -H "Authorization: Bearer $MCP_API_KEY" "$@"; }

events=$(call -G "$url/api/stream" --data-urlencode 'taskDescription=make me a booking site')
data_of() { printf '%s\n' "$events" | grep -A 1 "^event: $1" | sed -n 's/^data: //p'; }
data_of question | jq -r '"\(.id). \(.text)"'
session=$(data_of complete | jq -r .sessionId)

jq -n --arg sessionId "$session" '{$sessionId, questionId: "q1", answer: "Staff decide"}' |
  call "$url/api/answer" -H 'Content-Type: application/json' -d @- | jq -c .progress

call "$url/api/context/$session" | jq -r .brief
