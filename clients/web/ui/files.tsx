import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';

const DOWNLOAD_START_MS = 60_000;

export async function download(response: Response, filename: string): Promise<void> {
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

interface FilePickerProps {
  label: string;
  className?: string;
  onFile: (file: File) => void;
  children?: ReactNode;
}

/** Takes a file that is chosen, or dropped on it. */
export function FilePicker({
  label,
  className = 'button',
  onFile,
  children,
}: FilePickerProps): ReactNode {
  const take = (files: FileList | null): void => {
    if (files?.[0]) onFile(files[0]);
  };
  return (
    <label
      className={className}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer.files);
      }}
    >
      <Upload aria-hidden />
      {label}
      {children}
      <input
        type="file"
        className="visually-hidden"
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
