/** An id that sorts by time, such as `20311024T090500Z-3fa9c2d1`. */
export function datedId(isoTime: string): string {
  const random = Math.floor(Math.random() * 2 ** 32).toString(16);
  return `${isoTime.replace(/[-:]|\.\d+/g, '')}-${random.padStart(8, '0')}`;
}
