"""Turns a task into questions, lets a person answer them, and prints the brief."""

import json
import os
from urllib.request import Request, urlopen

URL = os.environ.get("ASKFIRST_URL", "http://localhost:3000")
HEADERS = {
    "Authorization": f"Bearer {os.environ['MCP_API_KEY']}",
    "Content-Type": "application/json",
}


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(URL + path, data, HEADERS)) as response:
        return json.load(response)


task = {"taskDescription": "make me a booking site", "maxQuestions": 1}
session_id = call("/api/generate", task)["sessionId"]

# Waiting on a generated session puts its questions in the inbox.
print(f"Answer at {URL}/inbox")
while call("/api/wait", {"sessionId": session_id})["status"] == "pending":
    pass
print(call(f"/api/context/{session_id}")["brief"])
