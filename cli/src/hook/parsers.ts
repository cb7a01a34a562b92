// Only a call to an MCP server imports these, so no other call pays for setting them up.
export { parse as parseJsonc } from 'jsonc-parser';
export { parse as parseToml } from 'smol-toml';
