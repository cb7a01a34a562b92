import { fullList, mcp, readingBack, socket, type Operation, type Transport } from './floods-senders.ts';

const MIB = 1024 * 1024;

export interface Flood {
  name: string;
  /** How many asks are kept open. Each is sent again when it has been answered. */
  senders: number;
  data: () => unknown;
  transport?: Transport;
  operation?: Operation;
  isAnonymous?: boolean;
  waits?: boolean;
  /** All send the same payload, so that the quota ends no wait. */
  repeats?: boolean;
  /** The flood is in what an MCP server answers. */
  isFromServer?: boolean;
}

export const words = (bytes: number) => () => 'some plain words '.repeat(bytes / 17);
const keys = (count: number, value: unknown) => () =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index.toString(36)}`, value]));
const wide = { senders: 3, data: keys(99_000, 'x'.repeat(72)) };
const lists = { senders: 100, data: words(1100) };
const waiting = { senders: 100, data: words(7 * MIB), waits: true };
const reading = (tool: string, senders: number) => ({
  senders,
  data: words(0),
  transport: mcp(`upstream__${tool}`),
  isFromServer: true,
});

export const FLOODS: Flood[] = [
  { name: '500 held asks of 70 KiB', senders: 500, data: words(70 * 1024) },
  { name: '500 held asks of 15 KiB', senders: 500, data: words(15 * 1024) },
  { name: '100 full lists of allowed asks', ...lists, operation: fullList('search') },
  { name: '100 full lists of held asks', ...lists, operation: fullList('deploy') },
  {
    name: '100 full lists of allowed asks, on a socket',
    ...lists,
    operation: fullList('search'),
    transport: socket,
  },
  { name: 'three asks of 8 MiB in 800,000 keys', senders: 3, data: keys(800_000, 0) },
  { name: 'three asks of 8 MiB in 99,000 keys', ...wide },
  { name: 'three asks of 8 MiB in 99,000 keys, on a socket', ...wide, transport: socket },
  { name: 'three asks of 8 MiB in 99,000 keys, over MCP', ...wide, transport: mcp('deploy') },
  { name: 'three readers of one hold of 99,000 keys', ...wide, transport: readingBack(wide.data) },
  {
    name: '20 bodies of 16 MiB with no credential',
    senders: 20,
    data: keys(1_500_000, 0),
    isAnonymous: true,
  },
  { name: '100 waiting asks of 7 MiB', ...waiting },
  { name: '100 waits on one hold of 7 MiB, over HTTP', ...waiting, repeats: true },
  { name: '100 waits on one hold of 7 MiB, on a socket', ...waiting, repeats: true, transport: socket },
  { name: '100 waits on one hold of 7 MiB, over MCP', ...waiting, repeats: true, transport: mcp('deploy') },
  { name: 'a server answers 300 reads with 7 MiB each', ...reading('file', 300) },
  { name: 'a server answers three reads with two million values each', ...reading('values', 3) },
  { name: 'a server sends 100,000 pings in each of three reads', ...reading('pings', 3) },
  { name: 'a server lists its tools in endless pages of 7 MiB', ...reading('pages', 3) },
];
