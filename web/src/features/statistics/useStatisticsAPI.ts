import { useMemo } from "react";
import { useSession } from "../session/useSession";
import { StatisticsAPI } from "./adapters/statisticsAPI";

export function useStatisticsAPI(): StatisticsAPI {
  const { server, catalogQueries } = useSession();
  return useMemo(() => new StatisticsAPI(server, catalogQueries), [server, catalogQueries]);
}
