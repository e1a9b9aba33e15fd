import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './index.css';

export function mount(page: ReactNode): void {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>{page}</StrictMode>,
  );
}
