import { compile, hostCaller, scope } from '../../sandbox/guest/bridge';
import type { StandardHost } from '../standard-host';
import { defineMethods } from './values';

const host = hostCaller<StandardHost>();

/** Each script include runs when its name is first used, so a broken one fails only the scripts that use it. */
export function installIncludes(): void {
  for (const name of host('includeNames')) if (!(name in scope)) loadOnUse(name);

  scope.Class = {
    create: () =>
      function (this: { initialize?: (...values: unknown[]) => void }, ...values: unknown[]) {
        this.initialize?.(...values);
      },
  };
  defineMethods(Object, {
    extendsObject: (parent: { prototype: object }, members: object) =>
      Object.assign(Object.create(parent.prototype), members),
  });
}

function loadOnUse(name: string): void {
  let run: (() => unknown) | undefined;
  const set = (value: unknown) => defineMethods(scope, { [name]: value });
  const get = () => {
    set(undefined);
    try {
      run ??= compile({ name: `Script include ${name}`, code: host('include', name), shares: 'all' });
      run();
      if (scope[name] === undefined) throw new Error(`The script include ${name} does not define ${name}.`);
      return scope[name];
    } catch (error) {
      wait();
      throw error;
    }
  };
  const wait = () => Object.defineProperty(scope, name, { get, set, configurable: true });
  wait();
}
