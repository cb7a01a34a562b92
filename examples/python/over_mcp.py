import asyncio
import os
import sys

import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

URL = (os.environ.get("HANDRAIL_URL") or "http://127.0.0.1:4000").rstrip("/") + "/mcp"
HEADERS = {"Authorization": "Bearer " + os.environ["HANDRAIL_KEY"].strip()}


async def call(session, tool, arguments):
    """Repeats a held call until a person has decided. Each try waits 20 seconds, and makes no second hold."""
    while True:
        result = await session.call_tool(tool, arguments)
        verdict = (result.meta or {}).get("handrail/verdict", {})
        if verdict.get("outcome") != "HOLD":
            return result
        print("Decide at", verdict["reviewUrl"], file=sys.stderr)


async def main():
    async with httpx.AsyncClient(headers=HEADERS, timeout=180) as http:
        async with streamable_http_client(URL, http_client=http) as (read, write, _):
            async with ClientSession(read, write) as session:
                await session.initialize()
                result = await call(session, "files__write_file", {"path": "hello.txt", "content": "Hello"})
    print(result.content[0].text)
    return 1 if result.isError else 0


sys.exit(asyncio.run(main()))
