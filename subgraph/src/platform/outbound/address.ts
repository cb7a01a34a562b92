import ipaddr from 'ipaddr.js';

/** Which addresses Handrail may reach besides public ones. */
export type PrivateTargets = 'none' | 'loopback' | 'all';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

function rangeOf(address: ipaddr.IPv4 | ipaddr.IPv6): string {
  const range = address.range();
  if (address.kind() === 'ipv4') return range;
  if (address.match(NAT64)) {
    // A NAT64 gateway forwards to the IPv4 address in the last four bytes. It is another machine, so only a public
    // address passes.
    return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast' ? 'unicast' : range;
  }
  return range === 'unicast' && !address.match(GLOBAL_IPV6) ? 'reserved' : range;
}

export function isAddressAllowed(address: string, allowed: PrivateTargets): boolean {
  if (!ipaddr.isValid(address)) return false;
  const range = rangeOf(ipaddr.process(address));
  return range === 'unicast' || allowed === 'all' || (allowed === 'loopback' && range === 'loopback');
}
