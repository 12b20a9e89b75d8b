'use client';

import { Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/button';
import { THEME_COOKIE, THEMES, type Theme } from './theme';

const CHOICES = {
  system: { label: 'System theme', icon: <Monitor /> },
  light: { label: 'Light theme', icon: <Sun /> },
  dark: { label: 'Dark theme', icon: <Moon /> },
};
const YEAR_SECONDS = 365 * 24 * 3600;

export function ThemeSwitch({ initial }: { initial: Theme }): ReactNode {
  const [chosen, setChosen] = useState(initial);
  function choose(theme: Theme): void {
    setChosen(theme);
    document.documentElement.dataset.theme = theme;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }
  return (
    <fieldset aria-label="Theme" className="flex gap-0.5 px-1">
      {THEMES.map((theme) => (
        <IconButton
          key={theme}
          label={CHOICES[theme].label}
          aria-pressed={theme === chosen}
          onClick={() => choose(theme)}
          className="aria-pressed:bg-hover aria-pressed:text-ink [&_svg]:size-3.5"
        >
          {CHOICES[theme].icon}
        </IconButton>
      ))}
    </fieldset>
  );
}
