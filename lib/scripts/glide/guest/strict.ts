/** Names that the language itself asks any object for. */
const PROBED = new Set(['toJSON', 'then']);

/** The end of a prototype chain, which throws for a name that nothing before it has. */
export function refusingUnknown(explain: (name: string, owner: never) => string): object {
  return new Proxy(
    {},
    {
      get(plain, name, owner) {
        if (typeof name === 'symbol' || name in plain || PROBED.has(name)) return Reflect.get(plain, name, owner);
        throw new Error(explain(name, owner as never));
      },
      set(_, name, __, owner) {
        throw new Error(explain(String(name), owner as never));
      },
    },
  );
}

export function lacking(api: string): string {
  return `Rowgate does not have ${api}.`;
}

/** Makes a member that `members` lacks fail by name, where JavaScript would give undefined. */
export function api<Members extends object>(name: string, members: Members): Members {
  return Object.setPrototypeOf(
    members,
    refusingUnknown((member) => lacking(`${name}.${member}`)),
  );
}
