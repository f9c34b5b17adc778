export { EvangelistConsole } from "./console/lazy-console";
export { DirectoryPage } from "./directory/directory-page";
export { MyEvangelism } from "./member/my-evangelism";
export { RecruitmentPage } from "./page/recruitment-page";
export { directoryPageSize, tracks } from "./programme";
