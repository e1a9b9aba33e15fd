import { mount } from '../design/mount.tsx';
import { ignoreRepeatedPresses } from '../design/single-press.ts';
import { createHost } from '../host/index.ts';
import { takeStartRequest } from './start-link.ts';
import { VolunteerPage } from './volunteer-page.tsx';
import './volunteer.css';

ignoreRepeatedPresses();
const host = createHost();
if (takeStartRequest()) host.start();
mount(<VolunteerPage host={host} slug={location.pathname.split('/')[2]} />);
