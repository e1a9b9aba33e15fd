import { QueryClientProvider } from '@tanstack/react-query';
import { mount } from '../design/mount.tsx';
import { queryClient } from './api/query-client.ts';
import { Dashboard } from './dashboard.tsx';
import { ignoreRepeatedPresses } from './layout/single-clicks.ts';
import { signInByLink } from './session/sign-in-link.ts';
import './dashboard.css';

ignoreRepeatedPresses();
const linkProblem = await signInByLink();

mount(
  <QueryClientProvider client={queryClient}>
    <Dashboard linkProblem={linkProblem} />
  </QueryClientProvider>,
);
