import { defineErrors } from "../errors";

export const databaseErrors = defineErrors({
  database_in_use: {
    status: 500,
    zh: (folder: string) =>
      `${folder} 中的内置数据库正被另一个 aicollege 进程使用，它同一时间只能由一个进程打开。请先停止该进程（通常是正在运行的站点），再重新执行本命令；如需在站点运行时执行命令，请通过 DATABASE_URL 使用 PostgreSQL。`,
    en: (folder: string) =>
      `The embedded database in ${folder} is in use by another aicollege process, and only one can open it at a time. Stop that process (usually the running server), then run this command again. To run commands while the site is up, use PostgreSQL through DATABASE_URL.`,
  },
  database_unreachable: {
    status: 500,
    zh: (cause: string) => `无法连接 DATABASE_URL 指定的 PostgreSQL：${cause}`,
    en: (cause: string) => `Cannot connect to the PostgreSQL of DATABASE_URL: ${cause}`,
  },
});
