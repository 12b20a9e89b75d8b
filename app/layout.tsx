import '@fontsource-variable/inter';
import './globals.css';
import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import type { ReactNode } from 'react';
import { readTheme } from '@/components/shell/theme';
import { ClockProvider } from '@/components/ui/time';
import { Toaster } from '@/components/ui/toast';
import { TooltipProvider } from '@/components/ui/tooltip';

export const metadata: Metadata = { title: { default: 'Rowgate', template: '%s · Rowgate' }, robots: { index: false } };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang="en" data-theme={readTheme(await cookies())}>
      <body>
        <NuqsAdapter>
          <ClockProvider serverTime={Date.now()}>
            <TooltipProvider delayDuration={300}>{children}</TooltipProvider>
          </ClockProvider>
        </NuqsAdapter>
        <Toaster />
      </body>
    </html>
  );
}
