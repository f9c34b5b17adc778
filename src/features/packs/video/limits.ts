export const videoLimits = {
  // One PUT to S3 takes 5 GB.
  fileBytes: 4 * 2 ** 30,
  hours: 24,
  addressLength: 2000,
  hosts: 10,
  subtitleFiles: 10,
  subtitleBytes: 2 * 2 ** 20,
};
