export { FlightSummary } from "./flight_summary.tsx";
export { GuideToggle } from "./guide_toggle.tsx";
