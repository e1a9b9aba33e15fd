import { QueryClientProvider } from '@tanstack/react-query';
import { mount } from '../design/mount.tsx';
import { ignoreRepeatedPresses } from '../design/single-press.ts';
import { queryClient } from './api/query-client.ts';
import { Dashboard } from './dashboard.tsx';
import { signInByLink } from './session/sign-in-link.ts';
import './dashboard.css';

ignoreRepeatedPresses();
const linkProblem = await signInByLink();

mount(
  <QueryClientProvider client={queryClient}>
    <Dashboard linkProblem={linkProblem} />
  </QueryClientProvider>,
);
