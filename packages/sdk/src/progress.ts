// Apart from the index, so that a view can read events without loading all of atris.
export * from '@atris/fleet/progress';
