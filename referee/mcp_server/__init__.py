"""A Model Context Protocol server for assistants. Its module `server` needs the optional extra `mcp`."""
