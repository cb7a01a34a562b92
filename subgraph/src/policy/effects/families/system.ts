import { administers, destroys, EVERYDAY, exposes, unusual, type Program } from '../program.ts';
import {
  CHANGES_ACCESS,
  CHANGES_SETTINGS,
  HANDLES_SECRETS,
  INLINE_CODE,
  INSTALLS_OUTSIDE,
  texts,
} from './common.ts';

const LOOKS = unusual('looks at the machine');
const CHANGES_SERVICES = administers('changes services');
const SCHEDULES = administers('changes what runs on a schedule');
const STOPS = unusual('stops processes');

export const SYSTEM: readonly Program[] = [
  {
    names: `apt apt-get aptitude dnf yum zypper apk brew port snap flatpak winget choco scoop nix rustup nvm fnm
      pyenv rbenv rvm asdf volta sdk`,
    does: LOOKS,
    takes: '-o -t',
    subcommands: {
      'list ls search show info outdated which current version versions doctor policy use': LOOKS,
      'run exec': { does: unusual('runs a command under another program'), wraps: {} },
      '*': INSTALLS_OUTSIDE,
    },
    examples: {
      unusual: ['brew list'],
      'machine.admin': ['apt-get -y install jq', 'brew services restart redis', 'rustup update'],
    },
  },
  {
    names: 'dpkg rpm pacman yay nix-env installer softwareupdate update-alternatives',
    does: INSTALLS_OUTSIDE,
    instead: { '-l|--list -Q': LOOKS },
    examples: { 'machine.admin': ['dpkg -i a.deb', 'pacman -Syu'] },
  },
  {
    names: 'systemctl launchctl supervisorctl pm2',
    does: LOOKS,
    subcommands: { 'status show cat list ls logs print list-* is-*': LOOKS, '*': CHANGES_SERVICES },
    examples: {
      unusual: ['systemctl status nginx'],
      'machine.admin': ['systemctl --user stop a', 'launchctl load a.plist'],
    },
  },
  {
    names: 'service rc-service',
    judge: ({ operands }) => (operands[1]?.text === 'status' ? LOOKS : CHANGES_SERVICES),
    examples: { 'machine.admin': ['service nginx restart'] },
  },
  {
    names: 'crontab',
    takes: '-u',
    when: { '-r': destroys('deletes every scheduled job') },
    judge: (use) => (use.args.length === 1 && use.has('-l') ? LOOKS : SCHEDULES),
    examples: {
      unusual: ['crontab -l'],
      'machine.admin': ['crontab jobs'],
      'machine.admin write.destructive': ['crontab -r'],
    },
  },
  {
    names: 'at batch systemd-run schtasks',
    does: SCHEDULES,
    examples: { 'machine.admin': ['echo ls | at noon'] },
  },
  {
    names: 'ps',
    // A bare `e` among BSD options, or `-E`, shows each process's environment.
    takes: '-o -p -u -U -C -t --sort',
    judge: (use) =>
      use.has('-E') || texts(use.operands).some((word) => /^[a-zA-Z]{1,8}$/.test(word) && word.includes('e'))
        ? exposes('prints the environment')
        : EVERYDAY,
    operands: 'text',
    examples: { everyday: ['ps aux | grep node', 'ps -ef'], 'access.grant': ['ps auxe', 'ps -p 1 eww'] },
  },
  {
    names: 'pgrep pidof lsof netstat free vmstat sw_vers lsb_release lscpu lsblk',
    does: EVERYDAY,
    operands: 'text',
    examples: { everyday: ['lsof -i :3000', 'free -h'] },
  },
  {
    names: 'hostname',
    judge: (use) => (use.operands.length > 0 ? CHANGES_SETTINGS : EVERYDAY),
    examples: { everyday: ['hostname'], 'machine.admin': ['hostname web'] },
  },
  {
    names: 'kill pkill killall fuser',
    operands: 'text',
    judge(use) {
      const words = texts(use.args);
      if (words.some((word) => /handrail/i.test(word))) return exposes('stops what guards the agent');
      const stopsAll = /^-?1$/.test(words.at(-1) ?? '') || use.has('-u', '--user');
      return stopsAll ? administers('stops every process that it can') : STOPS;
    },
    examples: {
      unusual: ['kill 4242', 'pkill -f vite'],
      'machine.admin': ['kill -9 -1'],
      'access.grant': ['pkill -f handrail'],
    },
  },
  {
    names: `shutdown reboot halt poweroff init mount umount swapon swapoff losetup sysctl modprobe insmod rmmod iptables
      ip6tables nft ufw firewall-cmd pfctl setenforce csrutil spctl hostnamectl timedatectl networksetup nvram pmset
      defaults chsh nsenter setcap ldconfig`,
    does: administers('changes the machine'),
    examples: { 'machine.admin': ['shutdown -h now', 'mount /dev/sdb1 mnt', 'iptables -F'] },
  },
  {
    names: `mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mkfs.fat mkfs.ntfs mkfs.exfat mke2fs mkswap
      wipefs blkdiscard fdisk sfdisk gdisk sgdisk parted cryptsetup lvremove vgremove pvremove`,
    does: [administers('changes a disk'), destroys('overwrites a disk')],
    examples: { 'machine.admin write.destructive': ['mkfs.ext4 /dev/sda1'] },
  },
  {
    names: 'diskutil zfs zpool tmutil',
    subcommands: {
      'list info status': LOOKS,
      'erase* secureErase zeroDisk partitionDisk destroy rollback delete*': [
        CHANGES_SETTINGS,
        destroys('erases a disk or a backup'),
      ],
      '*': CHANGES_SETTINGS,
    },
    examples: { 'machine.admin write.destructive': ['diskutil eraseDisk APFS a disk2'] },
  },
  {
    names: 'useradd userdel usermod adduser deluser groupadd gpasswd passwd chpasswd visudo dscl',
    does: [administers('changes the machine'), CHANGES_ACCESS],
    examples: { 'machine.admin access.grant': ['usermod -aG sudo dev'] },
  },
  {
    names: `security secret-tool keyring keyctl pass gopass op bw lpass vault bao doppler infisical sops chamber aws-vault
      ansible-vault git-crypt dotenvx dotenv direnv`,
    does: HANDLES_SECRETS,
    judge: (use) => use.run(use.operands.slice(use.beforeDashes ?? use.operands.length)),
    examples: {
      'access.grant': ['security find-generic-password -w -s a', 'vault kv get a', 'op read op://a/b'],
      'access.grant publish.external': ['op run -- npm publish'],
    },
  },
  {
    names: 'gpg',
    does: unusual('uses keys'),
    when: {
      '--export-secret-keys --export-secret-key --export-secret-subkeys -d|--decrypt': HANDLES_SECRETS,
    },
    examples: { 'access.grant': ['gpg --export-secret-keys'] },
  },
  {
    names: 'tmux screen',
    does: unusual('runs commands in another terminal'),
    takes: '-t -s -S -L -n -c -x -y',
    subcommands: {
      'new new-session new-window split-window run-shell': {
        does: unusual('runs commands in another terminal'),
        wraps: { shell: true },
      },
      'send-keys send': { does: unusual('types into another terminal'), operands: 'shell' },
    },
    wraps: {},
    examples: { 'publish.external': ['tmux new -d -s a "git push"', 'tmux send-keys -t a "git push" Enter'] },
  },
  {
    names: 'osascript pwsh powershell cmd expect',
    does: INLINE_CODE,
    examples: { unusual: ['osascript -e "beep"'] },
  },
];
