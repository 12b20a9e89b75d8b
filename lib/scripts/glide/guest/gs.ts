import { hostCaller, runningScript } from '../../sandbox/guest/bridge';
import type { LogLevel } from '../../types';
import type { StandardHost } from '../standard-host';
import { GS_DATES } from './gs-dates';
import { api } from './strict';
import { formatMessage, isNil, textOf } from './values';

const host = hostCaller<StandardHost>();
const properties = new Map<string, string | null>();

/** What `gs.addErrorMessage` was given. A business rule that aborts gives these as its reason. */
export const errorMessages = { collected: null as string[] | null };

function logAt(level: LogLevel) {
  return (message: unknown, ...values: unknown[]): void =>
    void host('log', level, runningScript(), formatMessage(message, values));
}

const levels = { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') };
const base64 = {
  base64Encode: (text: unknown) => host('base64Encode', textOf(text)),
  base64Decode: (text: unknown) => host('base64Decode', textOf(text)),
};

export const log = api('log', { ...levels });

export const gs = api('gs', {
  ...levels,
  ...base64,
  ...GS_DATES,
  log: (message: unknown) => levels.info(message),
  print: (message: unknown) => levels.info(message),
  logWarning: (message: unknown) => levels.warn(message),
  logError: (message: unknown) => levels.error(message),
  addInfoMessage: (message: unknown) => levels.info(message),
  addErrorMessage(message: unknown) {
    errorMessages.collected?.push(String(message));
    levels.error(message);
  },
  getMessage: (message: unknown, ...values: unknown[]) => formatMessage(message, values),
  nil: isNil,
  getProperty(name: unknown, fallback: unknown = null) {
    const key = String(name);
    if (!properties.has(key)) properties.set(key, host('property', key));
    return properties.get(key) ?? fallback;
  },
  generateGUID: () => host('newGuid'),
  isInteractive: () => false,
  // Includes load on first use.
  include: () => true,
});

export const JSUtil = api('JSUtil', {
  nil: isNil,
  notNil: (value: unknown) => !isNil(value),
  has: (value: unknown) => value !== null && value !== undefined,
  doesNotHave: (value: unknown) => value === null || value === undefined,
});

export const GlideStringUtil = api('GlideStringUtil', { ...base64, nil: isNil, notNil: JSUtil.notNil });
