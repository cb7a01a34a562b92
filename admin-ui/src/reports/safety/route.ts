import { createRoute } from '@tanstack/react-router';
import { shellRoute } from '../../shell/route.ts';
import { SafetyScreen } from './safety-screen.tsx';

// Not loaded lazily as the others are: most visits begin here, and it would cost them a round trip.
export const safetyRoute = createRoute({
  getParentRoute: () => shellRoute,
  path: '/',
  component: SafetyScreen,
});
