import { useEffect, useRef } from "react";
import type { Import } from "../../../generated/swift";
import { useServices } from "../../../ui/useServices";

/** Shows an import that has just been started, unless the listener has left during a slow reply. */
export function useOpenImport(): (started: Import) => void {
  const { navigation } = useServices();
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return ({ id }) => isShown.current && navigation.go({ screen: { name: "import", id } });
}
