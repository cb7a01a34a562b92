import { useNavigate } from '@tanstack/react-router';
import { Check, ChevronsUpDown, LogOut, Settings2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Header, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from 'react-aria-components';
import { openWorkspace } from '../api/workspace.ts';
import { LANGUAGES } from '../i18n/catalogue.ts';
import { language } from '../i18n/language.tsx';
import { escapeHidden } from '../kit/hidden-characters.ts';
import { toast } from '../kit/toast.tsx';
import { signOut } from '../access/session/requests.ts';
import { useViewer } from '../access/session/viewer.ts';
import { useTerms } from '../terms/messages.ts';
import { useText } from './messages.ts';
import { theme, THEMES } from './theme.ts';

interface ChoicesProps<Value> {
  title: string;
  choices: (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

function Choices<Value extends string>({ title, choices, value, onChange }: ChoicesProps<Value>) {
  return (
    <MenuSection selectionMode="single" selectedKeys={[value]} className="border-b py-1 last:border-0">
      <Header className="px-3 text-xs/7 font-semibold text-muted">{title}</Header>
      {choices.map(([choice, label]) => (
        <MenuItem
          key={choice}
          id={choice}
          textValue={label}
          onAction={() => onChange(choice)}
          className="option"
        >
          <span className="wrap-anywhere">{escapeHidden(label)}</span>
          {choice === value && <Check aria-hidden className="size-4 shrink-0 text-accent" />}
        </MenuItem>
      ))}
    </MenuSection>
  );
}

interface SidebarMenuProps {
  purpose: string;
  title: string;
  detail: string;
  icon: LucideIcon;
  children: ReactNode;
}

function SidebarMenu({ purpose, title, detail, icon: Icon, children }: SidebarMenuProps) {
  return (
    <MenuTrigger>
      <Button className="flex w-full cursor-pointer items-center justify-between gap-2 rounded-lg px-3 py-2 text-start hover:bg-surface">
        <span className="sr-only">{purpose}</span>
        <span className="min-w-0">
          <bdi className="block w-fit max-w-full truncate font-semibold">{escapeHidden(title)}</bdi>
          <span className="block truncate text-xs text-muted">{detail}</span>
        </span>
        <Icon aria-hidden className="size-4 shrink-0 text-muted" />
      </Button>
      <Popover className="floating w-60 overflow-auto">
        <Menu className="px-1 outline-none">{children}</Menu>
      </Popover>
    </MenuTrigger>
  );
}

export function WorkspaceMenu() {
  const t = useText();
  const term = useTerms();
  const { workspace, role, memberships } = useViewer();
  return (
    <SidebarMenu
      purpose={t('workspace')}
      title={workspace.name}
      detail={term(`role.${role}`)}
      icon={ChevronsUpDown}
    >
      <Choices
        title={t('workspace')}
        choices={memberships.map((membership) => [membership.workspace.id, membership.workspace.name])}
        value={workspace.id}
        onChange={openWorkspace}
      />
    </SidebarMenu>
  );
}

export function AccountMenu({ onNavigate }: { onNavigate?: () => void }) {
  const t = useText();
  const navigate = useNavigate();
  const { name, email } = useViewer();
  const chosenTheme = theme.useValue();
  const chosenLanguage = language.useValue();
  return (
    <SidebarMenu purpose={t('account')} title={name} detail={email} icon={Settings2}>
      <Choices
        title={t('theme')}
        choices={THEMES.map((choice) => [choice, t(`theme.${choice}`)])}
        value={chosenTheme}
        onChange={theme.set}
      />
      <Choices
        title={t('language')}
        choices={LANGUAGES.map((code) => [code, t(`language.${code}`)])}
        value={chosenLanguage}
        onChange={language.set}
      />
      <MenuItem onAction={() => void navigate({ to: '/account' }).then(onNavigate)} className="option mt-1">
        {t('yourAccount')}
      </MenuItem>
      <MenuItem
        textValue={t('signOut')}
        onAction={() => void signOut().catch(() => toast(t('signOutFailed')))}
        className="option my-1"
      >
        {t('signOut')}
        <LogOut aria-hidden className="size-4 text-muted rtl:-scale-x-100" />
      </MenuItem>
    </SidebarMenu>
  );
}
