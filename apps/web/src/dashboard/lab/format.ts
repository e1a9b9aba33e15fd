import { formatDuration } from '../layout/time.tsx';

export const formatSeconds = (seconds: number): string => formatDuration(1000 * seconds);

export const formatShare = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A mean over seeds need not be whole. */
export const formatMean = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 }).format;
