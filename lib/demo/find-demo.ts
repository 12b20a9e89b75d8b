import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { dataSources, importSets } from '@/db/schema/staging';
import { findMapByName, type SavedMap } from '@/lib/maps/find-map';
import { DEMO_FILE, DEMO_LESSONS, DEMO_SOURCE, type DemoLesson } from './demo-feed';

export interface Demo {
  importSetId: number | undefined;
  lessons: (DemoLesson & { saved: SavedMap | undefined })[];
}

/** As much of the demo as there is: parts may not be loaded yet, or may have been deleted. */
export async function findDemo(): Promise<Demo> {
  const [set] = await db()
    .select({ id: importSets.id })
    .from(importSets)
    .innerJoin(dataSources, eq(dataSources.id, importSets.dataSourceId))
    .where(
      and(
        eq(dataSources.name, DEMO_SOURCE),
        eq(importSets.fileName, DEMO_FILE),
        inArray(importSets.state, ['loaded', 'processed']),
      ),
    )
    .orderBy(importSets.id)
    .limit(1);
  const lessons = await Promise.all(
    DEMO_LESSONS.map(async (lesson) => ({ ...lesson, saved: await findMapByName(lesson.map.name) })),
  );
  return { importSetId: set?.id, lessons };
}
