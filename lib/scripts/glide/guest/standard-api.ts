// The files of this folder run inside QuickJS.
import { scope } from '../../sandbox/guest/bridge';
import { GlideDate, GlideDateTime } from './glide-date-time';
import { GlideDuration, GlideTime } from './glide-duration';
import { GlideStringUtil, gs, JSUtil, log } from './gs';
import { installIncludes } from './includes';
import { installTextMethods } from './text-methods';

/** The part of ServiceNow's API that needs no database. Call it last: an include never replaces a global. */
export function installStandardApi(): void {
  Object.assign(scope, {
    global: scope,
    gs,
    log,
    JSUtil,
    GlideStringUtil,
    GlideDateTime,
    GlideDate,
    GlideTime,
    GlideDuration,
  });
  installTextMethods();
  installIncludes();
}
