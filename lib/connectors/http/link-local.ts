import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { RowgateError } from '@/lib/errors';

// Cloud machines hand out their own credentials at these addresses.
const REFUSED = new BlockList();
REFUSED.addSubnet('169.254.0.0', 16, 'ipv4');
REFUSED.addSubnet('fe80::', 10, 'ipv6');
REFUSED.addAddress('fd00:ec2::254', 'ipv6');

/** Throws for a link-local IP address. A name passes, and is checked when it is looked up. */
export function refuseLinkLocal(host: string): void {
  const address = host.replace(/^\[|\]$|%.*/g, '');
  const family = isIP(address);
  if (family && REFUSED.check(address, family === 4 ? 'ipv4' : 'ipv6')) {
    throw new RowgateError('forbidden', `${address} is a link-local address, to which Rowgate does not connect.`);
  }
}

/** Checks the very addresses that are then connected to, so a name cannot change its answer in between. */
export function checkedLookup(resolve = lookup): LookupFunction {
  return (name, options, answer) =>
    resolve(name, { ...options, all: true }, (error, found) => {
      if (error) return answer(error, []);
      try {
        for (const { address } of found) refuseLinkLocal(address);
      } catch (refusal) {
        return answer(refusal as Error, []);
      }
      return options.all ? answer(null, found) : answer(null, found[0].address, found[0].family);
    });
}
