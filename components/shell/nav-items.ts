import {
  Bell,
  Braces,
  CalendarClock,
  Copy,
  FileInput,
  House,
  ListChecks,
  type LucideIcon,
  Play,
  RadioTower,
  ScrollText,
  Settings,
  Table2,
  Users,
  Waypoints,
} from 'lucide-react';
import type { Permission } from '@/lib/auth/actor';

export interface NavItem {
  href: string;
  label: string;
  icon: LucideIcon;
  /** Only hides the link; the page checks for itself. */
  permission?: Permission;
  /** Another path whose pages belong here. */
  also?: string;
}

export const NAV: { heading?: string; items: NavItem[] }[] = [
  {
    items: [
      { href: '/', label: 'Overview', icon: House },
      { href: '/alerts', label: 'Alerts', icon: Bell },
    ],
  },
  {
    heading: 'Import',
    items: [
      { href: '/sources', label: 'Data sources', icon: FileInput, also: '/import-sets' },
      { href: '/maps', label: 'Transform maps', icon: Waypoints },
      { href: '/schedules', label: 'Schedules', icon: CalendarClock },
      { href: '/runs', label: 'Runs', icon: Play },
      { href: '/review', label: 'Review', icon: ListChecks },
      { href: '/duplicates', label: 'Duplicates', icon: Copy },
    ],
  },
  {
    heading: 'Data',
    items: [
      { href: '/tables', label: 'Tables', icon: Table2 },
      { href: '/scripts', label: 'Scripts', icon: Braces },
    ],
  },
  {
    heading: 'Admin',
    items: [
      { href: '/users', label: 'Users', icon: Users, permission: 'manage' },
      { href: '/relays', label: 'Relays', icon: RadioTower },
      { href: '/settings', label: 'Settings', icon: Settings, permission: 'manage' },
      { href: '/audit', label: 'Audit log', icon: ScrollText },
    ],
  },
];
