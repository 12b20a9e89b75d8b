import { installStandardApi } from '../glide/guest/standard-api';
import { compile, hostCaller, scope, serve } from '../sandbox/guest/bridge';

const compiled = new Map();
scope.callHost = hostCaller();
installStandardApi();
serve({
  run(code, shares) {
    if (!compiled.has(code)) compiled.set(code, compile({ name: 'Test script', code, shares }));
    return compiled.get(code)();
  },
});
