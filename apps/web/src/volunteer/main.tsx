import { mount } from '../design/mount.tsx';
import { createHost } from '../host/index.ts';
import { VolunteerPage } from './volunteer-page.tsx';
import './volunteer.css';

mount(<VolunteerPage host={createHost()} />);
