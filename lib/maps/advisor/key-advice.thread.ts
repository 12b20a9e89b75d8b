import { parentPort, workerData } from 'node:worker_threads';
import { closeDatabase } from '@/db/connection';
import { workOutAdvice } from './work-out-advice';

const advice = await workOutAdvice(workerData);
await closeDatabase();
parentPort?.postMessage(advice);
