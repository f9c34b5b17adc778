export { RegionCascader } from "./components/region-cascader";
