import { workerData } from 'node:worker_threads';
import { closeDatabase } from '@/db/connection';
import { storeDiagnosis } from './store-diagnosis';

await storeDiagnosis(workerData).finally(closeDatabase);
