"""The protocol layer, which serves the tools over standard input and output."""

import asyncio
from importlib.metadata import version

from mcp import MCPError, stdio_server, types
from mcp.server import Server, ServerRequestContext

from referee.mcp_server.tools import TOOLS, run_tool

_INSTRUCTIONS = (
    "An unofficial referee for the board game Pandemic (2008 and 2013 editions, and On the Brink). "
    "Use search_rulings for a general question and check_move for a concrete case. A leading Yes or No answers the "
    "ruling's title, not necessarily the user's question. Tell the user when the search is not confident."
)
_ANNOTATIONS = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)


async def _list_tools(
    context: ServerRequestContext, parameters: types.PaginatedRequestParams | None
) -> types.ListToolsResult:
    return types.ListToolsResult(
        tools=[
            types.Tool(
                name=name, description=tool.description, input_schema=tool.input_schema, annotations=_ANNOTATIONS
            )
            for name, tool in TOOLS.items()
        ]
    )


async def _call_tool(context: ServerRequestContext, parameters: types.CallToolRequestParams) -> types.CallToolResult:
    if parameters.name not in TOOLS:
        raise MCPError(types.INVALID_PARAMS, f"There is no such tool. The tools are {', '.join(TOOLS)}.")
    # In a thread, a long computation does not delay pings and cancellations.
    result = await asyncio.to_thread(run_tool, TOOLS[parameters.name], parameters.arguments or {})
    return types.CallToolResult(content=[types.TextContent(text=result.text)], is_error=result.is_error)


async def serve_stdio() -> None:
    """Serve one client over standard input and output, until it closes the input."""
    server = Server(
        "pandemic-referee",
        version=version("pandemic-referee"),
        instructions=_INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=_call_tool,
    )
    async with stdio_server() as (read_stream, write_stream):
        await server.run(read_stream, write_stream, server.create_initialization_options())
